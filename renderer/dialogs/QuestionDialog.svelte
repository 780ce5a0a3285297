<script lang="ts">
  import type { Choice, Question } from '../state/dialogs.svelte';
  import ProblemList from '../ui/lists/ProblemList.svelte';
  import Modal from '../ui/Modal.svelte';

  interface Props {
    question: Question;
    answer: (yes: boolean) => void;
    onclose: () => void;
  }

  const { question, answer, onclose }: Props = $props();

  function agree(): void {
    answer(true);
    onclose();
  }

  function choose(choice: Choice): void {
    onclose();
    choice.run();
  }
</script>

<Modal title={question.title} width={560} action={question.action} {onclose} onsubmit={agree}>
  {#if question.text}
    <p class="selectable" style:white-space="pre-line">{question.text}</p>
  {/if}
  {#if question.files}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a list that scrolls must be reachable by keyboard) -->
    <ul class="selectable" aria-label="Files" tabindex="0">
      {#each question.files as file (file)}<li>{file}</li>{/each}
    </ul>
  {/if}
  {#if question.problems}
    <ProblemList problems={question.problems} />
  {/if}
  {#if question.choices?.length}
    <div class="fields wrap" role="group" aria-label="Other ways">
      {#each question.choices as choice (choice.label)}
        <button type="button" class="button" onclick={() => choose(choice)}>{choice.label}</button>
      {/each}
    </div>
  {/if}
</Modal>

<style>
  ul {
    max-height: 240px;
    padding-left: 20px;
    overflow-y: auto;
    overflow-wrap: anywhere;
    list-style: disc;
    font-weight: 600;
  }
</style>
