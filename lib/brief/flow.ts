/** What a brief says, as a graph. Drafting draws it and review compares the board with it, so the two agree. */
export interface Step {
  /** Its place in the brief. */
  index: number;
  /** The person's own words. */
  term: string;
  /** What its shape says. */
  label: string;
  decision: boolean;
  /** The heading that it stands under. */
  section: string | null;
}

export interface Link {
  from: number;
  to: number;
  label: string;
}

export interface Flow {
  title: string | null;
  steps: Step[];
  links: Link[];
  /** Sentences about the drawing itself, such as "Keep it simple". */
  remarks: string[];
}

export const isLoop = ({ from, to }: Link): boolean => to <= from;

export const EXAMPLE_BRIEF = 'Refund: receive claim, if approved pay out, otherwise notify customer, then close case';
