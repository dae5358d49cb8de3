import type { Tool } from '../tool';
import { createDiagram } from './create-diagram';
import { createStory } from './create-story';
import { tidyLayout } from './tidy-layout';

export const diagramTools: readonly Tool[] = [createDiagram, createStory, tidyLayout];
