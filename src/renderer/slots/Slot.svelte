<!-- @component What the rule sets show at one place off the board, loaded when it is first needed. -->
<script lang="ts" generics="At extends keyof PartProps">
  import { session } from '../session/session.svelte'
  import { viewsInForce, type PartProps, type RuleViews } from './rule-views'

  interface Props {
    at: At
    props: PartProps[At]
    /** Without this, the rule sets that are on. */
    from?: RuleViews[]
  }

  let { at, props, from }: Props = $props()
</script>

{#each from ?? viewsInForce(session.campaign) as views (views)}
  {const load = $derived(views.parts?.[at])}
  {#if load}{#await load() then { default: View }}<View {...props} />{/await}{/if}
{/each}
