export const downtimeRequests = {};
