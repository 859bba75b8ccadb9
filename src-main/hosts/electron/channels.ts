export const REQUEST_CHANNEL = 'scarbook:request';
export const PUSH_CHANNEL = 'scarbook:push';
