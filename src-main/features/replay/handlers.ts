import { storyPageAt } from '@shared/protocol/looks';
import type { replayRequests } from '@shared/protocol/replay';
import { inSlices, oneByOne } from '@shared/slices';
import type { Campaign } from '../../model/campaign';
import type { Life } from '../../model/life';
import { findCharacter } from '../../model/lookup';
import type { Context, Handlers } from '../../workspace/context';
import { livingAndFallen, portraitOf } from './portraits';
import { notesOn, replayOf, storyPageOf, tracing } from './replay';
import { scarStoriesOf } from './scars';

const lifeOf = (campaign: Campaign, character: string | number) =>
  campaign.lives.get(findCharacter(campaign.characters, character).id) as Life;

async function tracedLife(context: Context, character: string | number): Promise<Life> {
  const life = lifeOf(context.campaign, character);
  await inSlices(tracing(context.campaign, life, context.audience), (done) => context.progress(done, 'Replaying'));
  return life;
}

export const replayHandlers: Handlers<typeof replayRequests> = {
  async replay({ character }, context) {
    const { campaign, audience } = context;
    const life = await tracedLife(context, character);
    const replay = replayOf(campaign, life, audience);
    const latest = storyPageOf(campaign, life, audience, storyPageAt(replay.changes.length));
    return { ...replay, latest, notes: notesOn(campaign, life, audience) };
  },

  replayStory: async ({ character, page }, context) =>
    storyPageOf(context.campaign, await tracedLife(context, character), context.audience, page),

  scars: ({ character }, { campaign, audience }) => {
    const life = lifeOf(campaign, character);
    return { portrait: portraitOf(campaign, life, audience), scars: scarStoriesOf(campaign, life, audience) };
  },

  gallery: async (wanted, context) => {
    const { campaign, audience } = context;
    const { living, fallen } = livingAndFallen(campaign);
    const sitters = [...living.slice(0, wanted.living), ...fallen.slice(0, wanted.fallen)];
    const portraits = await inSlices(
      oneByOne(sitters, (life) => portraitOf(campaign, life, audience)),
      (done) => context.progress(done, 'Counting the scars'),
    );
    return {
      living: { shown: portraits.filter(({ death }) => !death), count: living.length },
      fallen: { shown: portraits.filter(({ death }) => death), count: fallen.length },
    };
  },
};
