/** Review reads a board and its brief and nothing else, so the same board always gives the same findings. */
import { plural } from '../../board/naming';
import type { Scene } from '../../board/scene';
import { EXAMPLE_BRIEF } from '../flow';
import { parseBrief } from '../parse';
import { findGaps, findMisorder } from './brief-checks';
import { Coverage } from './coverage';
import { findCrossings } from './crossings';
import { finding, SEVERITIES, type Finding } from './finding';
import {
  findBareLabels,
  findBlankShapes,
  findDecoratedArrows,
  findLooseEnds,
  findOrphans,
  findPoorDecisions,
  findSeparateParts,
} from './flow-checks';
import { BoardGraph } from './graph';
import { findOverflow, findSideLinks, findWideHubs } from './layout-checks';
import { findOverlaps } from './overlaps';

export interface Review {
  summary: string;
  steps: { total: number; drawn: number };
  /** Errors first. */
  findings: Finding[];
}

const CHECKS: readonly ((coverage: Coverage) => Finding[])[] = [
  findGaps,
  findMisorder,
  findOrphans,
  findLooseEnds,
  findSeparateParts,
  findPoorDecisions,
  findWideHubs,
  findBareLabels,
  findBlankShapes,
  findOverflow,
  findDecoratedArrows,
  findSideLinks,
];

function remarksOn({ graph: { scene }, flow }: Coverage): Finding[] {
  const pins = scene.all('pin').filter(({ resolved }) => !resolved);
  const remarks = [
    scene.count('element') === 0 &&
      finding('empty', [], { message: 'The board is empty.', fix: () => 'draft_from_brief or create_diagram' }),
    flow.steps.length === 0 &&
      finding('no_steps', [], {
        message: 'The brief names no steps, so only the drawing was checked.',
        fix: () => `set_brief with steps, such as "${EXAMPLE_BRIEF}"`,
      }),
    pins.length > 0 &&
      finding('open_pins', scene.elementsOf(new Set(pins.map(({ element }) => element))), {
        message: `${plural(pins.length, 'pin')} ${pins.length === 1 ? 'is' : 'are'} still open.`,
        fix: () => 'list_pins, deal with each, then resolve_pin',
      }),
  ];
  return remarks.filter((remark) => !!remark);
}

function summaryOf(findings: readonly Finding[], { total, drawn }: Review['steps']): string {
  const [errors, warnings] = SEVERITIES.map((level) => findings.filter(({ severity }) => severity === level).length);
  const faults = [errors && plural(errors, 'error'), warnings && plural(warnings, 'warning')].filter(Boolean);
  const covered = total ? ` The board shows ${drawn} of ${plural(total, 'step')} in the brief.` : '';
  return `${faults.join(' and ') || 'Nothing to fix'}.${covered}`;
}

export function reviewBoard(scene: Scene): Review {
  const coverage = new Coverage(parseBrief(scene.header.brief), new BoardGraph(scene));
  const overlaps = findOverlaps(coverage);
  const findings = CHECKS.flatMap((check) => check(coverage))
    .concat(overlaps.findings, findCrossings(coverage, overlaps.piled), remarksOn(coverage))
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  const total = coverage.flow.steps.length;
  const steps = { total, drawn: total - coverage.missing.length };
  return { summary: summaryOf(findings, steps), steps, findings };
}
