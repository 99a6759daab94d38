import type * as english from '../en/scan';

export const scanText: typeof english.scanText = {
  open: 'Ler código QR',
  aim: 'Aponte a câmera para o código QR na tela de quem criou a mesa.',
  foreign: 'Isso não é um convite do Parlour. Peça o código QR a quem criou a mesa.',
  typeInstead: 'Digitar o código',
  failures: {
    refused:
      'O Parlour não tem permissão para usar a câmera. Você pode permitir nas configurações do navegador ou do celular.',
    missing: 'Nenhuma câmera foi encontrada neste aparelho.',
    insecure:
      'O navegador só libera a câmera em endereços https. O app de câmera do celular consegue ler o código.',
    busy: 'A câmera não responde. Talvez outro app a esteja usando.',
    reader: 'O leitor não carregou. Confira sua conexão e abra o Parlour de novo.',
  },
};
