import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseBrief } from '@/lib/brief/parse';
import { likeness, phraseOf } from '@/lib/brief/words';

const termsOf = (brief) => parseBrief(brief).steps.map(({ term }) => term);

/** Every link as "from > to" or "from >label> to". */
function linksOf(brief) {
  const { steps, links } = parseBrief(brief);
  return links.map(({ from, to, label }) => `${steps[from].term} >${label && `${label}>`} ${steps[to].term}`).sort();
}

describe('a plain sequence', () => {
  it.each([
    ['Cart then address then payment then success', 'Cart|address|payment|success'],
    ['Cart -> Address → Payment => Done --> Bye > End', 'Cart|Address|Payment|Done|Bye|End'],
    ['Cart,Address;Payment. Done', 'Cart|Address|Payment|Done'],
    ['Cart / Address / Payment', 'Cart|Address|Payment'],
    ['cart, address, payment and success', 'cart|address|payment|success'],
    ['cart, address, and then payment', 'cart|address|payment'],
    ['sign up, accept terms and conditions', 'sign up|accept terms and conditions'],
    ['open form, enter name and phone', 'open form|enter name and phone'],
    ['Add flour, sugar and eggs, stir', 'Add flour, sugar and eggs|stir'],
    ['1. Cart\r\n2. Mix flour, water\r\n3) Payment', 'Cart|Mix flour, water|Payment'],
    ['1. Boil water\n   and let it cool\n2. Pour', 'Boil water and let it cool|Pour'],
    ['1 Cart\n2 Pay', 'Cart|Pay'],
    ['C++, C#, .NET, Node.js', 'C++|C#|.NET|Node.js'],
    ['1) wake up 2) eat 3) leave', 'wake up|eat|leave'],
    ['Step 1: Sign up. Step 2: Verify.', 'Sign up|Verify'],
    ['Step 1. Step 2. Step 3.', 'Step 1|Step 2|Step 3'],
    ['Do task 1. Do task 2. Rest', 'Do task 1|Do task 2|Rest'],
    ['1. wake 2. eat', 'wake|eat'],
    ['Step 1, Step 2, Step 3', 'Step 1|Step 2|Step 3'],
    ['- [ ] Cart\n* **Address**\n• Payment', 'Cart|Address|Payment'],
    ['Cart\nAddress\n\nPayment', 'Cart|Address|Payment'],
    ['Cart: check it\nPayment: by card', 'Cart: check it|Payment: by card'],
    ['First, open it. Next, log in. After that pay. Finally, leave!', 'open it|log in|pay|leave'],
    ['Next of kin, First aid, it is finally shipped', 'Next of kin|First aid|it is finally shipped'],
    ['Customer pays. After payment, ship.', 'Customer pays|ship'],
    [
      'wake at 6:30, pay $1,000.50, see Dr. Lee (room 2, left)',
      'wake at 6:30|pay $1,000.50|see Dr. Lee (room 2, left)',
    ],
    [
      'open https://a.test/x?y=1,2, say "stop, then go", leave',
      'open https://a.test/x?y=1,2|say "stop, then go"|leave',
    ],
    ['arrive, meet J. Smith, leave', 'arrive|meet J. Smith|leave'],
    ['Call John F. Kennedy. Write to J. R. R. Tolkien.', 'Call John F. Kennedy|Write to J. R. R. Tolkien'],
    ['draft, see Dr. A. Jones, M. O’Neil signs', 'draft|see Dr. A. Jones|M. O’Neil signs'],
    ['Try plan B. Payment. Go from A to B. Lunch', 'Try plan B|Payment|Go from A to B|Lunch'],
    ['Call B. Send the file to Q. Then rest', 'Call B|Send the file to Q|rest'],
    ['design, engineering, sales and marketing', 'design|engineering|sales and marketing'],
    ['Start checkout. Cart, address', 'Start checkout|Cart|address'],
    ['Preheat oven. Mix, pour', 'Preheat oven|Mix|pour'],
    ['Guest checkout. Payment. Receipt', 'Guest checkout|Payment|Receipt'],
    ['Guest checkout. Then pay, leave', 'Guest checkout|pay|leave'],
    [
      'Pay. We then email it. The system then stores it. It is then shipped',
      'Pay|We email it|The system stores it|It is shipped',
    ],
    ['The user pays then leaves. The cart then the address', 'The user pays|leaves|The cart|the address'],
    ['rinse, and the plates then dry', 'rinse|the plates|dry'],
    ['It starts with the cart. Next it is shipped. That’s all.', 'the cart|it is shipped'],
    [
      'Send it to a manager, who approves it, then pay, which takes a week',
      'Send it to a manager|approves it|pay, which takes a week',
    ],
    [
      'Add eggs, one at a time. Bake for an hour, or until golden.',
      'Add eggs, one at a time|Bake for an hour, or until golden',
    ],
    ['In the app, open Settings; after 14 days, pay', 'In the app, open Settings|after 14 days, pay'],
    ['Make coffee, and while it brews, take payment', 'Make coffee|while it brews, take payment'],
    ['wash, rinse, wash, dry', 'wash|rinse|wash|dry'],
    ['add salt if needed, serve', 'add salt if needed|serve'],
    ['borrow library book, read, return to library', 'borrow library book|read|return to library'],
    ['inspect, go back to bed', 'inspect|go back to bed'],
    ['fly to Gdańsk, book a hotel', 'fly to Gdańsk|book a hotel'],
    ['plan/build/test', 'plan|build|test'],
    ['open the app and log in and pay', 'open the app|log in|pay'],
    ['Register 👉 verify 👉 play', 'Register|verify|play'],
    ['login thn browse', 'login|browse'],
    ['a) gather data (raw) b) analyse c) report', 'gather data (raw)|analyse|report'],
    ['step one: open box. step two: plug in', 'open box|plug in'],
    ['Every morning, I make coffee, read the news', 'Every morning, I make coffee|read the news'],
    ['Before shipping, pack it. To pay online, log in', 'Before shipping, pack it|To pay online, log in'],
    ['While the pasta cooks, make the sauce. Serve', 'While the pasta cooks, make the sauce|Serve'],
    ['While the pasta cooks, add more salt, stir', 'While the pasta cooks, add more salt|stir'],
    ['Day 1: plan, build, test\n- ship\n- rest', 'plan|build|test|ship|rest'],
    ['To do, on hold, in review, done', 'To do|on hold|in review|done'],
    ['Receive email, classify it: spam or not, file it', 'Receive email|classify it: spam or not|file it'],
    ['alarm at 6 a.m., shower', 'alarm at 6 a.m.|shower'],
    ['Παραγγελία, πληρωμή· παράδοση', 'Παραγγελία|πληρωμή|παράδοση'],
    [
      'Take payment, unless the order is free. Add salt, if needed',
      'Take payment unless the order is free|Add salt if needed',
    ],
    ['send invoice no. 42, add 2 tbsp. sugar', 'send invoice no. 42|add 2 tbsp. sugar'],
    ['🛒, 🏠, 💳', '🛒|🏠|💳'],
    ['购物车，地址、支付；完成。', '购物车|地址|支付|完成'],
    ['首先登录，然后选择商品，最后付款', '登录|选择商品|付款'],
    ['①登录②付款③完成', '登录|付款|完成'],
    ['まず、ログイン。次に、支払う、再試行。', 'ログイン|支払う|再試行'],
    ['Корзина, затем адрес, оплата и подтверждение', 'Корзина|адрес|оплата|подтверждение'],
    ['السلة، العنوان؛ الدفع ثم التأكيد', 'السلة|العنوان|الدفع|التأكيد'],
    ['עגלה, תשלום ואז אישור', 'עגלה|תשלום|אישור'],
    ['कार्ट, फिर पता। भुगतान।', 'कार्ट|पता|भुगतान'],
    ['สมัครสมาชิก จากนั้นยืนยันอีเมล', 'สมัครสมาชิก|ยืนยันอีเมล'],
  ])('%j', (brief, steps) => {
    const terms = steps.split('|');
    expect(termsOf(brief)).toEqual(terms);
    expect(parseBrief(brief).links).toEqual(terms.slice(1).map((_, i) => ({ from: i, to: i + 1, label: '' })));
  });
});

it.each([
  'Checkout: cart, pay',
  'Checkout：cart，pay',
  'Checkout is as follows: cart, pay',
  'Can you draw a diagram of checkout? cart, pay',
  'Checkout — cart, pay',
  'Checkout\ncart, pay',
  'Checkout\n1. cart\n2. pay',
  '# Checkout\nSteps:\n- cart\n- pay',
  'Draw a flowchart of checkout. cart, pay. Label every step.',
])('takes the title from %j', (brief) => {
  expect([parseBrief(brief).title, termsOf(brief)]).toEqual(['Checkout', ['cart', 'pay']]);
});

it.each(['Grocery checkout', 'Order fulfilment', 'My morning routine'])(
  'takes %j before a list as the title',
  (title) => {
    const brief = `${title}. Cart, address, payment`;
    expect([parseBrief(brief).title, termsOf(brief)]).toEqual([title, ['Cart', 'address', 'payment']]);
  },
);

it.each(['Phase 1: plan, design\nPhase 2: build, test', 'Phase 1\n- plan\n- design\nPhase 2\n- build\n- test'])(
  'keeps the headings of %j as sections',
  (brief) => {
    const { title, steps } = parseBrief(brief);
    expect([title, steps.map(({ section }) => section)]).toEqual([null, ['Phase 1', 'Phase 1', 'Phase 2', 'Phase 2']]);
  },
);

describe('a decision', () => {
  it.each([
    'check, if approved pay out, otherwise notify, then close',
    'check, if approved then pay out else notify, close',
    'check; if approved, pay out; otherwise, notify; close',
    'check. If approved, pay out. If not, notify. close.',
    'check, pay out if approved, otherwise notify, finally close',
    '1. check\n2. If approved, pay out\n3. Otherwise notify\n4. close',
    'check\nIf approved:\n  pay out\nOtherwise:\n  notify\nclose',
    'check - if approved, pay out - otherwise notify; close',
    'check -> if approved -> pay out, otherwise -> notify; close',
  ])('%j', (brief) => {
    expect(linksOf(brief)).toEqual([
      'approved >no> notify',
      'approved >yes> pay out',
      'check > approved',
      'notify > close',
      'pay out > close',
    ]);
  });

  it.each([
    ['Paid? If yes, ship. If no, wait.', ['Paid? >no> wait', 'Paid? >yes> ship']],
    ['- Paid?\n  - No: wait\n  - Yes: ship', ['Paid? >no> wait', 'Paid? >yes> ship']],
    ['If the tests pass deploy, otherwise fix', ['the tests pass >no> fix', 'the tests pass >yes> deploy']],
    ['When it rains, stay in, otherwise walk', ['it rains >no> walk', 'it rains >yes> stay in']],
    ['If approved, pay. If rejected, notify.', ['approved >approved> pay', 'approved >rejected> notify']],
    ['cart, if coupon apply it, pay', ['apply it > pay', 'cart > coupon', 'coupon >no> pay', 'coupon >yes> apply it']],
    ['if valid save, otherwise stop. print', ['save > print', 'valid >no> stop', 'valid >yes> save']],
    [
      'if x > 9 give A, else if x > 5 give B, else give C',
      ['x > 5 >no> give C', 'x > 5 >yes> give B', 'x > 9 >no> x > 5', 'x > 9 >yes> give A'],
    ],
    [
      'if logged in, if admin show panel, otherwise show home, otherwise show login',
      ['admin >no> show home', 'admin >yes> show panel', 'logged in >no> show login', 'logged in >yes> admin'],
    ],
    [
      'if amount exceeds limit manager approval, otherwise auto approve',
      ['amount exceeds limit >no> auto approve', 'amount exceeds limit >yes> manager approval'],
    ],
    [
      'if the soup is bland season it, otherwise serve',
      ['the soup is bland >no> serve', 'the soup is bland >yes> season it'],
    ],
    [
      'if the user is logged in, then if admin, show panel, else show home. Otherwise ask',
      [
        'admin >no> show home',
        'admin >yes> show panel',
        'the user is logged in >no> ask',
        'the user is logged in >yes> admin',
      ],
    ],
    [
      'wait, if no reply send a note, otherwise close',
      ['no reply >no> close', 'no reply >yes> send a note', 'wait > no reply'],
    ],
    ['On success, send data. On failure, log it.', ['success >failure> log it', 'success >success> send data']],
    ['when it fails, notify; when it passes, deploy', ['it fails >it fails> notify', 'it fails >it passes> deploy']],
    [
      'If it is a false alarm, close. If it is real, page.',
      ['it is a false alarm >it is a false alarm> close', 'it is a false alarm >it is real> page'],
    ],
    ['si le code est bon, entrer, sinon sortir', ['le code est bon >non> sortir', 'le code est bon >oui> entrer']],
    ['om betald, skicka, annars påminn', ['betald >ja> skicka', 'betald >nej> påminn']],
    ['hvis betalt, send, ellers vent', ['betalt >ja> send', 'betalt >nej> vent']],
    ['pokud zaplaceno, odeslat, jinak zrušit', ['zaplaceno >ano> odeslat', 'zaplaceno >ne> zrušit']],
    ['dacă e plătit, trimite, altfel anulează', ['e plătit >da> trimite', 'e plătit >nu> anulează']],
    ['unless paid, remind. ship', ['paid >no> remind', 'paid >yes> ship', 'remind > ship']],
    ['如果批准付款，否则拒绝', ['批准 >否> 拒绝', '批准 >是> 付款']],
    ['如果审核通过则付款，否则通知客户', ['审核通过 >否> 通知客户', '审核通过 >是> 付款']],
    ['если оплачено, то отправить, иначе отменить', ['оплачено >да> отправить', 'оплачено >нет> отменить']],
    ['si hay stock, enviar, si no, reembolsar', ['hay stock >no> reembolsar', 'hay stock >sí> enviar']],
    ['wenn bezahlt, versenden, sonst stornieren', ['bezahlt >ja> versenden', 'bezahlt >nein> stornieren']],
    ['もし在庫がある場合は発送、そうでなければ返金', ['在庫がある >いいえ> 返金', '在庫がある >はい> 発送']],
  ])('%j', (brief, links) => expect(linksOf(brief)).toEqual(links));
});

it.each([
  ['Hi! I need a diagram of our checkout. Cart, pay', 'Our checkout'],
  ['Can you draw how a PR gets merged? Open, merge', 'How a PR gets merged'],
  ['Here are the steps for hiring:\n- Screen\n- Offer\nLet me know if that makes sense.', 'Hiring'],
])('draws none of the talk around the steps of %j', (brief, title) => {
  expect(parseBrief(brief)).toMatchObject({ title, steps: { length: 2 } });
});

it.each([
  ['If it isn’t paid, remind. If it is, close.', 'it isn’t paid >no> close|it isn’t paid >yes> remind'],
  ['Paid? -> yes: ship / no: cancel', 'Paid? >no> cancel|Paid? >yes> ship'],
  ['Paid? → (yes) ship\nPaid? → (no) cancel', 'Paid? >no> cancel|Paid? >yes> ship'],
  ['On a hit, serve. On a miss, fetch.', 'hit >hit> serve|hit >miss> fetch'],
  ['if n > 7 approve, if n < 5 reject, else review', 'n > 7 >else> review|n > 7 >n < 5> reject|n > 7 >n > 7> approve'],
  [
    'wake, if I have time I eat, then leave',
    'I eat > leave|I have time >no> leave|I have time >yes> I eat|wake > I have time',
  ],
  [
    'If due, charge it. If the charge fails, call.',
    'charge it > the charge fails|due >yes> charge it|the charge fails >yes> call',
  ],
  ['Log in, if wrong warn and try again', 'Log in > wrong|warn and try again > Log in|wrong >yes> warn and try again'],
  [
    'See the doctor. If ill, get tested and then return to the doctor.',
    'See the doctor > ill|get tested > See the doctor|ill >yes> get tested',
  ],
])('joins the branches of %j', (brief, links) => expect(linksOf(brief)).toEqual(links.split('|')));

describe('a loop', () => {
  it.each([
    'write, review, if rejected go back to write, otherwise publish',
    'write, review, loop back to write when rejected, publish',
    'write, review (if rejected, go back to writing), publish',
    'write, review, go back to the start if rejected, publish',
    'write -> review -> (if rejected) go back to write -> publish',
    '1. write\n2. review\n3. If rejected, return to step 1\n4. publish',
  ])('%j', (brief) => {
    expect(linksOf(brief)).toEqual([
      'rejected >no> publish',
      'rejected >yes> write',
      'review > rejected',
      'write > review',
    ]);
  });

  it.each([
    ['plan, test, go back to plan', ['plan > test', 'test > plan']],
    ['plan, test, go back to plan, ship', ['plan > test', 'test > plan', 'test > ship']],
    [
      'test, if green ship, otherwise fix and go back to test',
      ['fix > test', 'green >no> fix', 'green >yes> ship', 'test > green'],
    ],
    [
      'cart, payment, done. If payment fails, go back to cart.',
      ['cart > payment', 'payment > payment fails', 'payment fails >no> done', 'payment fails >yes> cart'],
    ],
    [
      'While items remain, scan, bag. Pay',
      ['bag > items remain', 'items remain >no> Pay', 'items remain >yes> scan', 'scan > bag'],
    ],
    [
      'test, if green ship, otherwise fix and test again',
      ['fix and test again > test', 'green >no> fix and test again', 'green >yes> ship', 'test > green'],
    ],
    ['Type. Wrong? Go back to type. Otherwise enter', ['Type > Wrong?', 'Wrong? >no> enter', 'Wrong? >yes> Type']],
    [
      'pay, wait. If pay fails, go back to pay. If pay succeeds, ship',
      ['pay > wait', 'pay fails >pay fails> pay', 'pay fails >pay succeeds> ship', 'wait > pay fails'],
    ],
    ['stir, repeat until smooth, serve', ['smooth >no> stir', 'smooth >yes> serve', 'stir > smooth']],
    [
      'pay, if it fails retry, otherwise ship',
      ['it fails >no> ship', 'it fails >yes> retry', 'pay > it fails', 'retry > pay'],
    ],
    ['оплата, проверка, вернуться к оплате', ['оплата > проверка', 'проверка > оплата']],
    ['填写，审核，返回填写', ['填写 > 审核', '审核 > 填写']],
    ['A --ok--> B -->|done| C', ['A >ok> B', 'B >done> C']],
    ['draft, read, go back to draft and fix typos', ['draft > read', 'read >fix typos> draft']],
    ['A -> B\nB -> C\nA -> D -> C', ['A > B', 'A > D', 'B > C', 'D > C']],
  ])('%j', (brief, links) => expect(linksOf(brief)).toEqual(links));
});

it.each(['', ' \n', '???', ', , ->', 'Checkout:', 'Make something nice', 'then'])('finds no steps in %j', (brief) => {
  expect(termsOf(brief)).toEqual([]);
});

it('keeps every word of any mix of steps and keywords, and links only steps that exist', () => {
  const glue = fc.constantFrom(
    ', ',
    '. ',
    ' then ',
    ' -> ',
    '\n',
    '\n  - ',
    ', if ',
    ', otherwise ',
    '? ',
    ' and ',
    '; ',
    ', if not ',
    ' (',
    ') ',
  );
  fc.assert(
    fc.property(fc.array(glue, { minLength: 2, maxLength: 12 }), (joints) => {
      const brief = `Title: zero, ${joints.map((joint, i) => `word${i}x${joint}`).join('')}last`;
      const { steps, links } = parseBrief(brief);
      const drawn = [...steps, ...links].map(({ label }) => label.toLowerCase()).join(' ');
      for (const word of brief.match(/word\d+x/g)) expect(drawn).toContain(word);
      for (const { from, to } of links) expect(steps[from] && steps[to]).toBeDefined();
    }),
    { numRuns: 500, seed: 1 },
  );
});

it.each(['if ', 'yes: ', '如果a则'])('reads a brief that is all %j', (word) => {
  expect(termsOf(`a, b, ${word.repeat(3000)}c`).slice(0, 1)).toEqual(['a']);
});

describe('terms', () => {
  const alike = (a, b) => likeness(phraseOf(a), phraseOf(b)) > 0;
  it.each([
    ['payment', 'Pay'],
    ['payment', 'PAID'],
    ['shipping', 'Ship order'],
    ['verify the phone number', 'Phone number verification'],
    ['deliveries', 'Delivery'],
    ['cancellation', 'Cancel'],
    ['packaging', 'Pack'],
    ['cart review', 'Cart'],
    ['log in', 'Login'],
    ['café', 'CAFE'],
    ['approve', 'Approval'],
    ['оплата', 'Оплатить заказ'],
    ['支付', '支付订单'],
    ['支払う', '支払い'],
    ['결제', '결제하기'],
    ['pago', 'Pagar'],
  ])('%s is %s', (a, b) => expect(alike(a, b)).toBe(true));
  it.each([
    ['payment', 'No payment'],
    ['payment', 'PayPal'],
    ['cart', 'Carton'],
    ['card', 'Car'],
    ['address', 'Add'],
    ['step 1', 'Step 12'],
    ['delivery address', 'Billing address'],
    ['log in', 'Log out'],
    ['支付', '支持'],
    ['plan', 'Plant'],
  ])('%s is not %s', (a, b) => expect(alike(a, b)).toBe(false));
});

it('names both cases of a decision whose subject is longer in lower case', () => {
  const { steps } = parseBrief('If İzmir is near, drive. If İzmir is far, fly.');
  expect(steps[0].label).toBe('İzmir is near / far?');
});

it.each([
  ['Goal: fewer returns\nCart, pay, done', ['Goal: fewer returns']],
  [
    'Goal: fewer, faster returns. Audience: support. Cart, pay, done',
    ['Goal: fewer, faster returns', 'Audience: support'],
  ],
  ['Checkout\nPurpose: train new staff\n1. Cart\n2. Pay\n3. Done', ['Purpose: train new staff']],
  ['Goal: cart, pay, done', []],
  ['Audience: support\nGoal: cart -> pay -> done', ['Audience: support']],
])('draws no step for what a brief is for: %j', (brief, remarks) => {
  const flow = parseBrief(brief);
  expect(flow.steps.map(({ label }) => label)).toEqual(['Cart', 'Pay', 'Done']);
  expect(flow.remarks).toEqual(remarks);
});
