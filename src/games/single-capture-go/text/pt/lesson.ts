import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Se um grupo seu perder a última casa vazia ao lado, você está fora.',
  alt: 'A tem rivais em três lados e uma casa vazia embaixo. C joga ali, e A vira um @.',
  labels: { last: 'Última liberdade', out: 'Ocupada: A sai' },
  prompts: {
    place: 'Escolha uma casa em segredo. Casas vazias ao lado mantêm sua pedra viva, então evite os cantos.',
    danger: 'Um grupo seu só tem uma liberdade. Se ela for ocupada e ele não ganhar outra, você está fora.',
    capture: 'Um grupo rival só tem uma liberdade, no xis. Ocupe essa casa para capturá-lo.',
    doomed: 'Alguém perdeu um grupo, e todas as suas pedras viraram @. Vence quem sobrar.',
    collision:
      'Duas pessoas escolheram a mesma casa, que virou @. Ela não dá liberdade, mas pode ser ocupada.',
    group: 'Pedras que se tocam pelos lados dividem as liberdades. Cada grupo separado precisa sobreviver.',
  },
};
