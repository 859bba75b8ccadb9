export const ledgerRequests = {};
