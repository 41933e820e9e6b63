export const evals = {}
