/** From a brief as typed to its flow: lines, then clauses, then moves, then a graph. */
import { QUESTION } from '../../layout/connections';
import type { Flow, Step } from '../flow';
import { withSetbacksInPlace } from './afterthoughts';
import { assemble } from './assemble';
import { clausesOf } from './clauses';
import { GREETING } from './english';
import { movesOf } from './moves';
import { outlineOf } from './outline';
import { referencesIn } from './references';
import { Shield } from './shield';
import { vocabularyFor } from './vocabulary';

const WHOLLY_QUOTED = /^["“«]([^"“”«»]+)["”»]$/;

/** Leaves names such as "iPhone" and "example.com" as they are. */
const capitalised = (text: string): string =>
  text.replace(/^(?!\p{sc=Georgian})\p{Ll}(?=[\p{Ll}\p{M}'’-]*(?:[ ,?]|$))/u, (letter) => letter.toUpperCase());

function asQuestion(text: string): string {
  if (QUESTION.test(text)) return text;
  return (
    text + (/\p{sc=Arabic}$/u.test(text) ? '؟' : /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]$/u.test(text) ? '？' : '?')
  );
}

export function parseBrief(brief: string): Flow {
  const text = brief
    .normalize('NFC')
    .replace(/[\u200b\u200e\u200f\ufeff]/g, '')
    .replace(WHOLLY_QUOTED, '$1')
    .replace(GREETING, '');
  const vocabulary = vocabularyFor(text);
  const shield = new Shield();
  const reveal = (hidden: string): string => shield.reveal(hidden);
  const { title, lines, purposes } = outlineOf(text, vocabulary, shield);
  const { clauses, remarks } = clausesOf(lines, vocabulary);
  const moves = withSetbacksInPlace(movesOf(clauses, vocabulary));
  const { steps, links } = assemble(moves, referencesIn(moves, vocabulary, reveal));

  const finished = (step: Step): Step => {
    const label = capitalised(reveal(step.label).replace(WHOLLY_QUOTED, '$1'));
    return {
      ...step,
      term: reveal(step.term).replace(WHOLLY_QUOTED, '$1'),
      label: step.decision ? asQuestion(label) : label,
      section: step.section && capitalised(reveal(step.section)),
    };
  };
  // One phrase with no title or list mark is a topic, such as "our onboarding", and not a step.
  const isTopic = steps.length === 1 && title === null && !lines[0]!.listed;
  return {
    title: title && capitalised(reveal(title)),
    steps: isTopic ? [] : steps.map(finished),
    links: isTopic ? [] : links.map((link) => ({ ...link, label: reveal(link.label) })),
    remarks: [...purposes, ...remarks].map(reveal),
  };
}
