const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });
const DAY = new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric' });
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

/** The time for today, else the day. Never "5 minutes ago", which would need a timer. */
export function whenOf(time: number): string {
  const [then, now] = [new Date(time), new Date()];
  return (
    then.toDateString() === now.toDateString() ? TIME : then.getFullYear() === now.getFullYear() ? DAY : DATE
  ).format(then);
}
