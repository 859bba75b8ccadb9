export const chronicleRequests = {};
