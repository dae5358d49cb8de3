/** The route that needs no key: the person carries the board to any chatbot, and its reply back. */
import type { Scene } from '../board/scene';
import { writeMermaid } from '../formats/mermaid/write';

const ANSWER = `Answer with one complete Mermaid diagram in a single \`\`\`mermaid code block. I will paste your reply into the whiteboard.
Use a flowchart, unless a stateDiagram-v2, sequenceDiagram, classDiagram, erDiagram or mindmap fits better. Put every label of a flowchart in double quotes, and keep labels short.`;

export function chatbotPrompt(scene: Scene, request = ''): string {
  const { title, brief } = scene.header;
  const drawn = scene.count('element') ? writeMermaid(scene) : null;
  const usual = brief.trim()
    ? 'Draw the brief in full, and add what the board is missing.'
    : 'Improve the diagram, and add what is missing.';
  const task = request.trim() || (drawn || brief.trim() ? usual : 'Ask me what I want to draw, then draw it.');
  return [
    `I am working on a whiteboard called “${title}”.`,
    brief.trim() && `The brief:\n${brief.trim()}`,
    drawn ? `The board now:\n\`\`\`mermaid\n${drawn.text}\`\`\`` : 'The board is empty.',
    `What I want: ${task}`,
    ANSWER,
  ]
    .filter(Boolean)
    .join('\n\n');
}
