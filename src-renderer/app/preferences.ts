export const DICE_SETTINGS = {
  app: 'Scarbook rolls every die',
  blow: 'Ask me for the dice of the blow',
  all: 'Ask me for every die',
};

export const THEMES = { system: 'Light or dark, as the system is', light: 'Always light', dark: 'Always dark' };

export type DiceSetting = keyof typeof DICE_SETTINGS;
export type Theme = keyof typeof THEMES;
