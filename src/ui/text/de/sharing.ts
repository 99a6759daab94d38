export * from '../en/sharing';
