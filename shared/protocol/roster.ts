export const rosterRequests = {};
