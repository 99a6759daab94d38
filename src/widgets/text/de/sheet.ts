export * from '../en/sheet';
