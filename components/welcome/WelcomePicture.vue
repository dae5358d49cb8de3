<template>
  <svg
    class="welcome-picture"
    viewBox="0 0 480 320"
    role="img"
    aria-label="A page with a highlighted line and a note. Beside it is a board with a flow, on which an agent has pinned a question."
  >
    <rect class="window" x="1" y="1" width="478" height="318" rx="14" />
    <path class="panel" d="M280 33h199v272a14 14 0 0 1-14 14H280z" />
    <path class="rule" d="M1 33h478" />
    <path class="prose" d="M20 17h0M35 17h0M50 17h0M84 17h150" />

    <path class="prose title" d="M32 72h130" />
    <rect class="highlight" x="23" y="137" width="168" height="18" rx="4" />
    <path class="prose" d="M30 102h218M30 124h196M204 146h40M30 168h130M30 246h212M30 268h222M30 290h110" />
    <path class="prose marked" d="M32 146h150" />
    <path class="ink" d="M176 156c2 10 0 18-6 26" />
    <g transform="rotate(-2 150 204)">
      <rect class="note" x="62" y="184" width="176" height="38" rx="8" />
      <text x="150" y="208">Is delivery free?</text>
    </g>

    <rect class="ink shape" x="322" y="58" width="104" height="44" rx="22" />
    <text x="374" y="85">Cart</text>
    <rect class="ink shape blue" x="316" y="140" width="116" height="44" rx="8" />
    <text x="374" y="167">Address</text>
    <rect class="ink shape green" x="322" y="254" width="104" height="44" rx="22" />
    <text x="374" y="281">Success</text>
    <path class="ink" d="M374 104v32m-6-8 6 8 6-8M374 186v64m-6-8 6 8 6-8" />
    <rect class="pin" x="356" y="201" width="108" height="28" rx="14" />
    <text class="on-pin" x="410" y="220">Payment?</text>
  </svg>
</template>

<style>
.welcome-picture {
  width: 100%;
  max-width: 520px;
  border-radius: 3% / 4.5%;
  box-shadow: var(--shadow);
  fill: none;
  stroke-linecap: round;
  stroke-linejoin: round;
  & :is(.window, .panel, .rule) {
    stroke: var(--line);
  }
  & .panel {
    fill: var(--sunken);
  }
  & .prose {
    stroke: var(--line);
    stroke-width: 8;
    &.title {
      stroke: var(--line-strong);
      stroke-width: 13;
    }
    &.marked {
      stroke: #8a6a1c;
      opacity: 0.55;
    }
  }
  & .highlight {
    fill: #fbdd7e;
  }
  & .note {
    fill: var(--warning-soft);
    stroke: var(--warning);
  }
  & .ink {
    stroke: var(--text);
    stroke-width: 1.6;
  }
  & .shape {
    fill: var(--surface);
    &.blue {
      fill: var(--accent-soft);
    }
    &.green {
      fill: var(--good-soft);
    }
  }
  & .pin {
    fill: var(--agent);
  }
  & text {
    fill: var(--text);
    font: 15px 'Sideboard Hand';
    text-anchor: middle;
    &.on-pin {
      fill: var(--on-accent);
    }
  }
}
</style>
