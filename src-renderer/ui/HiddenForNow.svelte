<!-- @component Marks a death that players cannot foresee. Unlike a secret, it may show itself. -->
<script lang="ts">
  import Tag from './Tag.svelte';
</script>

<Tag tone="past" title="If its symptoms show, players learn of it at the last moment">hidden for now</Tag>
