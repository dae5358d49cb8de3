import { LandPlot } from '@lucide/vue';
import { defineAsyncComponent, h, type Component, type FunctionalComponent } from 'vue';
import { useBoardStore } from '@/stores/board';
import { useViewStore } from '@/stores/view';
import type { Command, Feature } from '../shell/feature';

type Load = () => Promise<{ default: Component }>;

const isFloor = (): boolean => useBoardStore().header.floor !== null;

/** A diagram loads none of it. */
function onFloors(load: Load): FunctionalComponent {
  const component = defineAsyncComponent(load);
  return () => isFloor() && h(component);
}

const opens =
  (load: Load): Command['run'] =>
  () =>
    useViewStore().openDialog(load);

// prettier-ignore
export const floorFeature: Feature = {
  commands: [
    { id: 'floor.new', label: 'New floor plan…', group: 'Diagram', icon: LandPlot, menus: ['main'], run: opens(() => import('./NewFloorDialog.vue')) },
    { id: 'floor.add', label: 'Add to the floor…', group: 'Tools', keys: ['Shift+A'], menus: ['canvas'], available: isFloor, run: opens(() => import('./CatalogueDialog.vue')) },
    { id: 'floor.optimise', label: 'Optimise the layout…', group: 'Board', menus: ['canvas'], available: isFloor, run: opens(() => import('./OptimiseDialog.vue')) },
    { id: 'floor.room', label: 'Room size, capacity and units…', group: 'Board', available: isFloor, run: opens(() => import('./RoomDialog.vue')) },
    { id: 'floor.reset', label: 'Reset to a template…', group: 'Board', available: isFloor, run: opens(() => import('./ResetFloorDialog.vue')) },
  ],
  places: {
    banner: onFloors(() => import('./FloorStrip.vue')),
    inspector: onFloors(() => import('./ObjectFields.vue')),
  },
};
