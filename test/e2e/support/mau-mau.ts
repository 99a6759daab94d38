import type { Page } from '@playwright/test';
import { playFirstCards } from './play';

/** Draws or passes when there is nothing else to do, and otherwise plays the first card or wishes the first suit. */
export async function takeMauMauTurn(page: Page): Promise<void> {
  const confirm = page.getByTestId('confirm');
  const suits = page.getByRole('group', { name: 'Suits to wish for' });
  if (await suits.isVisible()) await suits.getByRole('button').first().tap();
  await ((await confirm.isEnabled()) ? confirm.tap() : playFirstCards(page));
}
