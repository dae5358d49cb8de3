import { assistantFeature } from '../assistant/feature';
import { briefFeature } from '../brief/feature';
import { diagramsFeature } from '../diagrams/feature';
import { filesFeature } from '../files/feature';
import { floorFeature } from '../floor/feature';
import { mcpFeature } from '../mcp/feature';
import { notesFeature } from '../notes/feature';
import { rulesFeature } from '../rules/feature';
import { editingFeature } from './editing-feature';
import type { Feature } from './feature';

export const FEATURES: Feature[] = [
  editingFeature,
  notesFeature,
  // Before files, which would import a chatbot's awaited reply at once instead of proposing it.
  assistantFeature,
  filesFeature,
  briefFeature,
  diagramsFeature,
  floorFeature,
  rulesFeature,
  mcpFeature,
];
