<script lang="ts">
  import type { Closable } from '../../ui/closable';
  import Dialog from '../../ui/Dialog.svelte';
  import KeyHint from '../../ui/KeyHint.svelte';

  let { close }: Closable = $props();

  const EXAMPLES = [
    ['aldric crush 14 2', 'Straight to the table. Plain numbers are dice, in the order asked for'],
    ['ald -7 cut by orc', '7 damage. Also “7 dmg” or “for 7”'],
    ['ald mirel burn -12', 'One blow on several, or on “all”'],
    ['burn ald -12 14 2 mirel -6', 'Each one’s damage and dice follow their name'],
    ['ald cut 14+2', 'A modifier. Also by name: table+2, bleed-1'],
    ['ald crush left leg 14', 'You choose where it lands'],
    ['osk treats mirel', 'Stops her bleeding, or tends her if she is down or dying'],
    ['mirel clw 6 by osk', 'A spell for hit points, by its initials or name'],
    ['mirel csw left arm', 'A spell on a wound'],
    ['mirel +5 potion', 'Hit points regained'],
    ['mirel poison', 'A failed save: dead in 10 rounds, unless “mirel neutralize”'],
    ['mirel rat fever', 'Any disease or venom that the rules stock'],
    ['mirel paralysed 2d4 turns', 'A condition. Put your own in quotes. “not paralysed” lifts it'],
    ['mirel loses left eye', 'Also “loses both ears” and “loses 2 left fingers”'],
    ['mirel loses 2 str 3 days', 'With no length it is for good. “drained” takes a level'],
    ['mirel captured', 'Also “missing” and “petrified”, until “mirel back”'],
    ['mirel critical 14', 'A table that you call for, by its name, if the rules have one'],
    ['mirel dies of poison', 'Dead, with no roll. The cause can be left out'],
    ['n, end, undo', 'The next round, the end of the fight, undo'],
  ];
  const KEYS = [
    ['tab', 'finish a word'],
    ['arrowup', 'an earlier line'],
    ['shift+enter', 'set this line aside'],
    ['arrowdown', 'take it up again'],
    ['escape', 'to the party'],
  ] as const;
</script>

<Dialog
  title="What the line understands"
  subtitle="A few letters of any name or word will do"
  size="large"
  onclose={close}
>
  <table>
    <tbody>
      {#each EXAMPLES as [line, meaning] (line)}
        <tr><th scope="row" class="prose">{line}</th><td>{meaning}</td></tr>
      {/each}
    </tbody>
  </table>
  <p class="row" style:--gap="0.375rem 1.25rem">
    {#each KEYS as [keys, does] (keys)}<span><KeyHint {keys} /> {does}</span>{/each}
  </p>
</Dialog>

<style>
  th,
  td {
    padding-block: 0.2rem;
  }
</style>
