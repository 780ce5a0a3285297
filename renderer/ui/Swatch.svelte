<script lang="ts">
  import { type Colour, cssColour } from '../../core/pictures/picture';

  const { colour }: { colour: Colour } = $props();
</script>

<i style:background={cssColour(colour)}></i>

<style>
  i {
    display: inline-block;
    flex: none;
    width: 10px;
    height: 10px;
    border-radius: 3px;
    box-shadow: 0 0 0 0.5px var(--border-strong);
  }
</style>
