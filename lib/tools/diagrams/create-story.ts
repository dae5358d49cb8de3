import * as z from 'zod';
import { Draft } from '../../board/draft';
import { shorten } from '../../board/naming';
import { drawStory } from '../../layout/story';
import { LIMITS } from '../../limits';
import { text, title } from '../arguments';
import { isDiagram } from '../gates';
import { standingRules } from '../rules/standing-rules';
import { defineTool, Write } from '../tool';
import { tone } from './arguments';

const { min, max } = LIMITS.storySteps;
const COUNT = `a story has ${min} to ${max} steps`;

export const createStory = defineTool({
  name: 'create_story',
  description: `Draw ${min} to ${max} numbered panels beside what is there, one idea in each. Every panel is a frame named after its step, and the person can step through them as slides. Gives the ids of the frames, in order.`,
  addendum: standingRules,
  input: {
    title,
    steps: z
      .array(z.strictObject({ title, body: text.trim().min(1), tone: tone.optional() }))
      .min(min, COUNT)
      .max(max, COUNT),
  },
  effect: 'write',
  quotesContent: false,
  gate: isDiagram,
  run(story, { scene }) {
    const draft = new Draft(scene);
    const { frames } = drawStory(draft, story);
    return new Write(`Draw “${shorten(story.title, 32)}”`, draft, { frames });
  },
});
