export const ruleHandlers = {};
