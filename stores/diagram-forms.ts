import { defineStore } from 'pinia';
import type { Direction } from '@/lib/layout/diagram-spec';
import type { StoryStep } from '@/lib/layout/story';
import { LIMITS } from '@/lib/limits';
import { useLocalStorage } from '@vueuse/core';

export const blankStep = (): Required<StoryStep> => ({ title: '', body: '', tone: 'blue' });

const blankDiagram = (): { title: string; direction: Direction; lines: string } => ({
  title: '',
  direction: 'TB',
  lines: '',
});
const blankStory = (): { title: string; steps: Required<StoryStep>[] } => ({
  title: '',
  steps: Array.from({ length: LIMITS.storySteps.min }, blankStep),
});

/** What has been typed into the two forms. It outlasts a closed dialog or panel, until it is drawn. */
export const useDiagramFormsStore = defineStore('diagram-forms', () => {
  const diagram = useLocalStorage('diagram-form', blankDiagram, { writeDefaults: false });
  const story = useLocalStorage('story-form', blankStory, { writeDefaults: false });
  const clearDiagram = (): void => void (diagram.value = blankDiagram());
  const clearStory = (): void => void (story.value = blankStory());
  return { diagram, story, clearDiagram, clearStory };
});
