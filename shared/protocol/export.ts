export const exportRequests = {};
