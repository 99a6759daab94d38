<!-- @component The button that makes a lifted move. Until there is one, it says what is wanted. -->
<script lang="ts">
  interface Props {
    label: string;
    ready: boolean;
    onconfirm: () => void;
  }

  const { label, ready, onconfirm }: Props = $props();
  let button = $state<HTMLButtonElement>();

  export function hasKeyboardFocus(): boolean {
    return button?.matches(':focus-visible') ?? false;
  }
</script>

<!-- Never `disabled`, which would drop the keyboard's focus after every move. -->
<button
  type="button"
  class="button {ready ? 'primary' : 'quiet'}"
  data-testid="confirm"
  aria-disabled={!ready}
  bind:this={button}
  onclick={() => ready && onconfirm()}
>
  <span>{label}</span>
</button>

<style>
  .button {
    width: min(100%, 24em);
    min-height: max(var(--target), 2.9em);
    padding: 0.1em 0.6em;
    font-size: 1.1em;
  }

  /* It carries a message while it waits, so it stays readable. */
  .button.quiet[aria-disabled='true'] {
    border-color: transparent;
    background: var(--felt-well);
    color: var(--on-felt-soft);
    font-weight: 500;
    opacity: 1;
  }

  span {
    overflow-wrap: anywhere;
  }
</style>
