import { language } from '../text/chosen';

/** For when not even the shell's words could be fetched. The page itself holds this message, in every language. */
export function showUnreachable(): void {
  const messages = document.querySelector<HTMLTemplateElement>('#unreachable')?.content;
  const message = messages?.querySelector(`[lang="${language}"]`) ?? messages?.firstElementChild;
  if (message) document.body.append(message);
  // Browsers remember a failed import, so only a reload really tries again.
  message?.querySelector('button')?.addEventListener('click', () => location.reload());
  addEventListener('online', () => location.reload());
}
