<script lang="ts">
  import type { Instant } from '@shared/time';
  import type { ComponentProps } from 'svelte';
  import { useSession } from '../../app/context';
  import MonthGrid from '../../dates/MonthGrid.svelte';
  import type { Almanac } from './almanac.svelte';
  import { spoken } from './marks';

  type Props = { almanac: Almanac } & Pick<ComponentProps<typeof MonthGrid>, 'page' | 'width' | 'contents'>;

  let { almanac, page, width, contents }: Props = $props();

  const session = useSession();
  const show = (day: Instant) => almanac.show(day);
</script>

<MonthGrid
  calendar={session.calendar}
  today={session.today}
  cursor={almanac.cursor}
  {page}
  {width}
  {contents}
  onmove={show}
  onpick={show}
  describe={(day) => spoken(almanac.on(day))}
/>
