// Our wire types against the providers' own SDKs. `npm run types` checks this file, and nothing runs it.
import type * as Messages from '@anthropic-ai/sdk/resources/messages/messages';
import type { ChatCompletionChunk } from 'openai/resources/chat/completions';
import type * as Responses from 'openai/resources/responses/responses';
import type * as Tested from '../../../../tests/support/stop-reasons.js';
import type * as Anthropic from './anthropic/wire-types.js';
import type * as OpenAI from './openai/wire-types.js';

type Fits<Given extends Wanted, Wanted> = Given;
/** An optional field that is misspelt would still fit. This has each field of `Ours` that `Theirs` lacks, at any depth. */
type UnknownFields<Ours, Theirs> = Ours extends readonly (infer Item)[]
  ? UnknownFields<Item, Extract<Theirs, readonly unknown[]>[number]>
  : Ours extends object
    ? string extends keyof Ours
      ? never
      : { [Key in keyof Ours]-?: UnknownField<Key, Ours[Key], SameKind<Ours, Theirs>> }[keyof Ours]
    : never;
type UnknownField<Key, Value, Theirs> = [FieldOf<Theirs, Key>] extends [never]
  ? Key
  : UnknownFields<Value, FieldOf<Theirs, Key>>;
type FieldOf<Union, Key> = Union extends unknown ? Union[Key & keyof Union] : never;
type SameKind<Ours, Theirs> = Theirs extends object
  ? Ours extends { type: infer Type }
    ? [Type & FieldOf<Theirs, 'type'>] extends [never]
      ? never
      : Theirs
    : Theirs
  : never;

type MessagesRequest = Anthropic.RequestFields & {
  tools: Anthropic.WireTool[];
  messages: { role: 'user' | 'assistant'; content: Anthropic.Block[] }[];
};

export type MessagesChecks = [
  Fits<MessagesRequest, Messages.MessageCreateParamsStreaming>,
  Fits<UnknownFields<MessagesRequest, Messages.MessageCreateParamsStreaming>, never>,
  Fits<Messages.RawMessageStreamEvent, Anthropic.StreamEvent>,
  Fits<Messages.Message, Anthropic.WholeMessage>,
  Fits<UnknownFields<Anthropic.WireUsage, Messages.Usage>, never>,
  Fits<UnknownFields<Anthropic.Ending, Messages.RawMessageDeltaEvent.Delta>, never>,
  Fits<UnknownFields<Anthropic.BlockDelta, Messages.RawContentBlockDelta>, never>,
  Fits<Messages.StopReason, keyof typeof Tested.MESSAGES_STOP_REASONS>,
];

type ResponsesRequest = OpenAI.ResponsesFields & { tools: OpenAI.FunctionTool[]; input: OpenAI.InputItem[] };
type EventsRead = Extract<Responses.ResponseStreamEvent, { type: OpenAI.ResponseEvent['type'] }>;

export type ResponsesChecks = [
  Fits<ResponsesRequest, Responses.ResponseCreateParamsStreaming>,
  Fits<UnknownFields<ResponsesRequest, Responses.ResponseCreateParamsStreaming>, never>,
  Fits<OpenAI.ResponseEvent['type'], Responses.ResponseStreamEvent['type']>,
  Fits<EventsRead, OpenAI.ResponseEvent>,
  Fits<Responses.Response, OpenAI.WholeResponse>,
  Fits<Responses.ResponseOutputMessage, OpenAI.MessageItem>,
  Fits<Responses.ResponseReasoningItem, OpenAI.ReasoningItem>,
  Fits<Responses.ResponseFunctionToolCall, OpenAI.CallItem>,
  Fits<UnknownFields<Omit<OpenAI.WholeResponse, 'output'>, Responses.Response>, never>,
  Fits<UnknownFields<OpenAI.MessageItem | OpenAI.CallItem, Responses.ResponseOutputItem>, never>,
  Fits<Responses.ResponseStatus, keyof typeof Tested.RESPONSES_STATUSES>,
  Fits<NonNullable<Responses.Response.IncompleteDetails['reason']>, keyof typeof Tested.RESPONSES_INCOMPLETE_REASONS>,
];

export type ChatChecks = [
  Fits<NonNullable<ChatCompletionChunk.Choice['finish_reason']>, keyof typeof Tested.CHAT_FINISH_REASONS>,
];
