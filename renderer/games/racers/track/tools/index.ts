import { checkpointTool } from './checkpoints';
import { boundsTool, brickTool } from './objects';
import { drawTool, moveTool, redrawTool } from './paths';
import { boxTool, selectTool } from './select';

export const TOOLS = [
  selectTool,
  boxTool,
  redrawTool,
  moveTool,
  drawTool,
  brickTool,
  checkpointTool,
  boundsTool,
];
