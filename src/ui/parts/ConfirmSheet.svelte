<script lang="ts">
  import type { Snippet } from 'svelte';
  import Sheet from '../../widgets/Sheet.svelte';
  import { lobbyText } from '../text';

  interface Props {
    question: string;
    detail: string;
    action: string;
    onconfirm: () => void;
    onclose: () => void;
    /** A gentler way to the same end. */
    children?: Snippet;
  }

  const { question, detail, action, onconfirm, onclose, children }: Props = $props();

  function confirm(): void {
    onconfirm();
    onclose();
  }
</script>

<Sheet title={question} {onclose}>
  <div class="stack">
    <p>{detail}</p>
    {@render children?.()}
    <div class="actions">
      <button class="button" onclick={onclose}>{lobbyText.cancel}</button>
      <button class="button danger" onclick={confirm}>{action}</button>
    </div>
  </div>
</Sheet>
