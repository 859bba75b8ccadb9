export const wardRequests = {};
