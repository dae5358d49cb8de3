import { expect, it } from 'vitest';
import { reviewBoard } from '@/lib/brief/review';
import { blankDraft } from '../../support/test-board';
import { sketch } from './sketch';

/** The errors on a chain of labels, as the terms that they name. */
async function errorsOn(brief, labels) {
  const draft = await blankDraft({ brief });
  sketch(
    draft,
    labels,
    labels
      .slice(1)
      .map((_, i) => `${i}>${i + 1}`)
      .join(' '),
  );
  return reviewBoard(draft).findings.flatMap(({ severity, term }) => (severity === 'error' ? term : []));
}

const WORDED_OTHERWISE = [
  [
    'cart review, delivery address, payment, order success',
    'Review basket|Shipping address|Enter payment details|Order confirmed',
  ],
  [
    'customer submits a ticket, support triages it, engineer fixes it, close the ticket',
    'Ticket submitted|Triage ticket|Fix the bug|Ticket closed',
  ],
  ['sign up, verify email, log in, pick a plan', 'Register|Email verification|Sign in|Choose plan'],
  ['enter pasword, recieve code, confrim identity', 'Enter password|Receive code|Confirm identity'],
  [
    'push to main, CI runs tests, build the image, deploy to prod',
    'Push code to the main branch|Run test suite|Build Docker image|Production release',
  ],
  ['post job, screen CVs, interview, make an offer', '1. Job posting|2. Resume screening|3. Interviews|4. Send offer'],
  ['grind beans, boil water, pour, drink', '☕ Grind the coffee beans|Water boils\nabout 95 °C|Pouring|Drinking'],
  [
    'receive order, check stock, pack the items, notify the customer',
    'Order arrives|Verify inventory|Packing|Inform client',
  ],
  ['fetch data, clean it, train the model, evaluate it', 'Retrieve data|Data cleaning|Model training|Model evaluation'],
  ['user opens the app, sends an e-mail, we save it to the db', 'Open application|Send email|Store in database'],
  [
    'employee files the expense, the manager approves it, finance pays',
    'Submit expense|Approve expense|Process payment',
  ],
  ['write the post, edit it, publish it', 'Draft post|Revise post|Publish post'],
  ['select plan, add payment method, activate account', 'Pricing plans|Payment details|Account activation'],
  [
    'describe the problem, prioritise, resolve, write the postmortem',
    'Problem description|Prioritization|Resolution|Post-mortem',
  ],
  ['open a PR, implement, test, maintain', 'Create pull request|Development|QA|Maintenance'],
  ['searches for a flight, picks one, we refund them', 'Flight search|Select flight|Issue refund'],
  ['выбрать товар, оплатить заказ, получить посылку', 'Выбор товара|Оплата заказа|Получение посылки'],
  ['recibir pedido, verificar stock, enviar el paquete', 'Pedido recibido|Verificación de stock|Envío del paquete'],
  ['Antrag stellen, Antrag prüfen, Bescheid senden', 'Antrag gestellt|Prüfung des Antrags|Bescheid gesendet'],
  ['remplir le formulaire, valider la commande, payer', 'Formulaire rempli|Validation de la commande|Paiement'],
  ['填写手机号，获取验证码，设置密码', '输入手机号|获取短信验证码|密码设置'],
].map(([brief, labels]) => [brief, labels.split('|')]);

it.each(WORDED_OTHERWISE)(
  'finds no gap in %j drawn as %j, and one when any step is left out',
  async (brief, labels) => {
    expect(await errorsOn(brief, labels)).toEqual([]);
    const terms = brief.split(/, |，/);
    for (const [i, term] of terms.entries())
      expect(await errorsOn(brief, ['Start', ...labels.toSpliced(i, 1), 'End'])).toEqual([term]);
  },
);

it.each([
  ['cart, delivery address, pay', 'Billing address'],
  ['cart, payment, done', 'Coupon'],
  ['cart, payment, done', 'No payment'],
  ['sign up, verify email, log in', 'Delete email'],
  ['submit order, approve order, ship order', 'Reject order'],
  ['submit order, approve order, ship order', 'Order details'],
  ['order, picking, ship', 'Packing'],
  ['open app, log in, browse', 'Log out'],
  ['write, send reminder, wait', 'Send invoice'],
])('in %j, %j does not stand for the middle step', async (brief, label) => {
  const terms = brief.split(', ');
  expect(await errorsOn(brief, terms.with(1, label))).toEqual([terms[1]]);
});

it('points out a node that lies in a gap and may be the step in other words', async () => {
  const draft = await blankDraft({ brief: 'arrive, doctor sees them, leave' });
  sketch(draft, ['Arrive', 'Consultation', 'Leave'], '0>1 1>2');
  expect(reviewBoard(draft).findings[0].message).toBe(
    '“Doctor sees them” is missing between “Arrive” and “Leave”. If “Consultation” is this step, reword it or the brief.',
  );
});
