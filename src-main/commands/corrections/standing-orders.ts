import type { Instant } from '@shared/time';
import type { Character } from '../../model/character';
import { staysOf } from '../../model/stays';
import type { Draft } from '../draft/draft';
import type { Revision } from './rewind';

/** Standing orders tie a party's histories together: mend one wound in the past, and the spells go to another. */
export function boundByOrders(draft: Draft, revisions: readonly Revision[], moment: Instant): Set<number> {
  const revised = (id: number) => revisions.filter(({ character }) => character === id);
  const givesOrders = ({ id, orders }: Character) =>
    orders.length > 0 ||
    draft
      .lifeOf(id)
      ?.acts('cancelOrder')
      .some(({ at }) => at >= moment) ||
    revised(id).some(({ act }) => act?.type === 'giveOrder');
  const partiesSince = ({ id }: Character) => [
    ...staysOf(draft.lifeOf(id)).flatMap(({ party, next }) => (next && next.joining.at < moment ? [] : (party ?? []))),
    ...revised(id).flatMap(({ act }) => (act?.type === 'moveCharacter' ? (act.party ?? []) : [])),
  ];
  const concerned = draft.characters.filter(
    (one) => revised(one.id).length > 0 || (one.death ? one.at : draft.clockOf(one)) >= moment,
  );
  const served = new Set(concerned.filter(givesOrders).flatMap(partiesSince));
  const bound = concerned.filter((one) => partiesSince(one).some((party) => served.has(party))).map(({ id }) => id);
  return new Set(bound.some((id) => revised(id).length > 0) ? bound : []);
}
