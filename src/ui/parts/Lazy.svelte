<!-- @component A screen whose code is fetched when it is first shown. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from 'svelte';
  import type { OnDemand } from '../app/on-demand';
  import { homeText, withText } from '../text/chosen';
  import LoadFailure from './LoadFailure.svelte';
  import Message from './Message.svelte';

  const { load, props }: { load: (code: OnDemand) => Promise<{ default: Component<Props> }>; props: Props } =
    $props();
</script>

{#await withText(load)}
  <Message title={homeText.loading} busy />
{:then { default: Screen }}
  <Screen {...props} />
{:catch}
  <LoadFailure />
{/await}
