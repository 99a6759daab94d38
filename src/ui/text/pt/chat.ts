export * from '../en/chat';
