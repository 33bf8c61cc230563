import { type Route, row } from '../route.ts';

export const PLAYER_ROUTES: readonly Route[] = [
  row('GET', '/server', 'server'),
  row('POST', '/players', 'createPlayer', { creates: '/v1/me' }),
  row('GET', '/me', 'me'),
  row('GET', '/me/legal-actions', 'me.legalActions'),
  row('GET', '/me/forms/{mutation}', 'me.legalActions.form'),
  row('GET', '/me/crews', 'me.crews'),
  row('GET', '/me/campaigns', 'me.campaigns'),
  row('GET', '/me/games', 'me.games'),
  row('GET', '/me/to-do', 'me.toDo'),
  row('POST', '/me/answer-gifts', 'answerGifts'),
  row('POST', '/actions', 'act'),
  row('POST', '/me/key-codes', 'createKeyCode'),
  row('POST', '/key-codes/redeem', 'redeemKeyCode'),
  row('POST', '/me/move-to-new-key', 'moveToNewKey'),
];
