import * as z from 'zod';
import { Draft } from '../../board/draft';
import { shorten } from '../../board/naming';
import type { Scene } from '../../board/scene';
import { badRule, describeRule, paramsFromTools, problemWith } from '../../rules/params';
import { newRule, type RuleSpec } from '../../rules/rule';
import { readSentence } from '../../rules/sentences/read-sentence';
import { flagsOf } from '../../rules/violations';
import { text } from '../arguments';
import { defineTool, Write } from '../tool';

const input = {
  instruction: text.optional().describe('One rule in plain English, such as "No bars within 4 m of an exit".'),
  kind: z.string().max(80).optional().describe('In place of instruction: a kind of rule, such as keep_clear_of.'),
  params: z
    .record(z.string().max(80), z.unknown())
    .optional()
    .describe('Such as {"kinds":["bar"],"fromKinds":["exit"],"meters":4}. A refusal lists the params of every kind.'),
};

function specFrom(
  scene: Scene,
  { instruction, kind, params }: z.infer<z.ZodObject<typeof input>>,
): { spec: RuleSpec; assumed: string | null } {
  if (instruction === undefined) {
    if (kind === undefined) throw badRule(scene, 'instruction', 'give an instruction, or kind and params.');
    return { spec: paramsFromTools(scene, kind, params ?? {}), assumed: null };
  }
  if (kind !== undefined || params)
    throw badRule(scene, 'instruction', 'give an instruction, or kind and params, not both.');
  const reading = readSentence(instruction, scene);
  if ('problem' in reading) throw badRule(scene, 'instruction', reading.problem);
  return reading;
}

export const proposeRule = defineTool({
  name: 'propose_rule',
  description:
    'Draft a standing rule from what the person said, for them to confirm. It binds no one until they do. Rules keep things out of or inside an area, near, clear of or to one side of others, along or off a wall, in a frame or in place; or they keep an element or its text, forbid an arrow, or limit colours, counts or seats. Words that cannot be read exactly are refused.',
  input,
  effect: 'write',
  quotesContent: true,
  run(given, { scene, caller }) {
    const { spec, assumed } = specFrom(scene, given);
    const problem = problemWith(spec, scene);
    if (problem) throw badRule(scene, given.kind ? 'params' : 'instruction', problem);
    const said = given.instruction ? `: “${shorten(given.instruction, 120)}”` : '';
    const rule = newRule(spec, 'agent_proposed', { trigger: `Drafted by ${shorten(caller.actor.name, 40)}${said}` });
    const result = {
      rule: { ...describeRule(scene, rule), enabled: false },
      would_flag: flagsOf(spec, scene).length,
      ...(assumed && { note: assumed }),
    };
    return new Write('Add a rule', new Draft(scene), result, { rule });
  },
});
