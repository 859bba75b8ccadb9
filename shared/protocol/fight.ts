export const fightRequests = {};
