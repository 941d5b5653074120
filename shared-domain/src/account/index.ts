export {
  accountHeaders,
  chooseAccount,
  chosenAccountId,
  useChosenAccountId,
} from './chosen-account';
