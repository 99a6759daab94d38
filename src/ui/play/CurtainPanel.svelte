<!-- @component Hangs where the hand would be, until the next player says that they have the device. -->
<script lang="ts">
  import { takeFocus } from '../parts/focus';
  import { playText } from '../text';

  const { name, onlift }: { name: string; onlift: () => void } = $props();
  const text = playText.curtain;

  function lift({ detail }: MouseEvent): void {
    // The second tap of a double tap belongs to the player before.
    if (detail < 2) onlift();
  }
</script>

<section class="stack" data-testid="curtain">
  <div>
    <h2 class="clip">{text.passTo(name)}</h2>
    <p>{text.advice}</p>
  </div>
  <button class="button primary" onclick={lift} {@attach takeFocus}>
    <span class="clip">{text.unveil(name)}</span>
  </button>
</section>

<style>
  section {
    position: absolute;
    inset: auto 0 calc(-1 * env(safe-area-inset-bottom));
    gap: 10px;
    max-width: 560px;
    margin-inline: auto;
    padding: 16px 20px calc(18px + env(safe-area-inset-bottom));
    border-top: 4px solid var(--brass);
    border-radius: 18px 18px 0 0;
    background:
      linear-gradient(rgb(0 0 0 / 22%), transparent 45%),
      repeating-linear-gradient(
        90deg,
        rgb(0 0 0 / 22%),
        transparent 14px,
        rgb(255 255 255 / 5%) 22px,
        rgb(0 0 0 / 22%) 40px
      ),
      var(--card-back);
    box-shadow: 0 -6px 18px rgb(0 0 0 / 30%);
    text-align: center;
    animation: draw var(--glide) ease-out;
  }

  h2 {
    font-size: 1.5rem;
    line-height: 1.25;
  }

  p {
    font-size: 0.875rem;
  }

  @media (max-height: 440px) {
    section {
      grid-template-columns: 1fr 1fr;
      align-items: center;
      padding-block: 10px calc(10px + env(safe-area-inset-bottom));
    }

    div,
    button {
      min-width: 0;
    }
  }

  @keyframes draw {
    from {
      translate: 0 100%;
    }
  }
</style>
