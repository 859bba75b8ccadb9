export const replayRequests = {};
