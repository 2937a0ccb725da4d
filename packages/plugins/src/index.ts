export type { Skill } from './skills/discover.js';
export { type SkillsOptions, type SkillsPlugin, skills } from './skills/skills.js';
export { openTelemetry } from './telemetry/open-telemetry.js';
export type { OpenTelemetryOptions } from './telemetry/options.js';
export { type Todo, todoList } from './todo-list.js';
export { type ToolSearchOptions, toolSearch } from './tool-search/tool-search.js';
