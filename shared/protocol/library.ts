export const libraryRequests = {};
