//! The Llama architecture on candle.
//!
//! `candle-transformers` has it too, but its cache cannot be wound back to a shared prefix, and its 8-bit
//! version reads only GGUF files.

use std::collections::HashMap;

use candle_core::quantized::{GgmlDType, QMatMul, QTensor};
use candle_core::{D, DType, Device, Module, Result, Tensor, bail};
use candle_nn::ops::{rms_norm, softmax_last_dim};
use candle_nn::rotary_emb::rope;
use serde::Deserialize;
use serde_json::Value;

/// Tokens read at once. It bounds the memory for attention, and the wait for Ctrl-C.
pub const CHUNK: usize = 256;
/// candle's fastest 8-bit kernels want rows that are a multiple of this long.
const ROW_MULTIPLE: usize = 256;
/// Past this, the rotation tables alone would be large, and two cores would never get there.
const MAX_CONTEXT: usize = 32_768;

/// The parts of `config.json` that are used.
#[derive(Deserialize)]
pub struct Config {
    hidden_size: usize,
    num_hidden_layers: usize,
    num_attention_heads: usize,
    num_key_value_heads: Option<usize>,
    head_dim: Option<usize>,
    max_position_embeddings: usize,
    rms_norm_eps: f32,
    rope_theta: Option<f32>,
    #[serde(default)]
    rope_parameters: Value,
}

impl Config {
    /// Refuses whatever this code would run wrongly.
    pub fn new(config: &Value) -> std::result::Result<Self, String> {
        let plain_rope = config["rope_scaling"].is_null()
            && config["rope_parameters"].get("rope_type").is_none_or(|kind| kind == "default");
        let unbiased = config["attention_bias"] != true && config["mlp_bias"] != true;
        if config["model_type"] != "llama" || !plain_rope || !unbiased || !config["quantization_config"].is_null() {
            return Err("only plain Llama-architecture models, such as SmolLM2, run in process. \
                        Serve this one with llama.cpp, Ollama or vLLM"
                .into());
        }
        Self::deserialize(config).map_err(|error| format!("its config.json cannot be read: {error}"))
    }
}

struct Linear {
    bytes: QMatMul,
    padding: usize,
}

impl Linear {
    fn new(floats: Tensor) -> Result<Self> {
        let columns = floats.dim(1)?;
        let padding = columns.next_multiple_of(ROW_MULTIPLE) - columns;
        let bytes = QMatMul::from_qtensor(QTensor::quantize(&floats.pad_with_zeros(1, 0, padding)?, GgmlDType::Q8_0)?)?;
        Ok(Self { bytes, padding })
    }

    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        self.bytes.forward(&x.pad_with_zeros(1, 0, self.padding)?)
    }
}

struct Layer {
    attention_norm: Tensor,
    qkv: Linear,
    out: Linear,
    mlp_norm: Tensor,
    gate_and_up: Linear,
    down: Linear,
}

/// A loaded model.
pub struct Llama {
    embeddings: Tensor,
    layers: Vec<Layer>,
    norm: Tensor,
    head: Linear,
    cos: Tensor,
    sin: Tensor,
    heads: usize,
    kv_heads: usize,
    head_dim: usize,
    epsilon: f32,
    /// The most tokens in a conversation.
    pub context: usize,
}

/// The keys and values of the tokens read so far. Truncating `tokens` winds it back.
#[derive(Default)]
pub struct Cache {
    pub tokens: Vec<u32>,
    layers: Vec<[Tensor; 2]>,
}

impl Llama {
    pub fn new(config: &Config, mut weights: HashMap<String, Tensor>) -> Result<Self> {
        let tied = !weights.contains_key("lm_head.weight");
        let mut take = |name: &str| match weights.remove(&format!("{name}.weight")) {
            Some(weight) => weight.to_dtype(DType::F32),
            None => bail!("the weight {name} is missing"),
        };
        let mut layers = Vec::new();
        for n in 0..config.num_hidden_layers {
            let mut joined = |names: &[&str]| {
                Tensor::cat(
                    &names.iter().map(|name| take(&format!("model.layers.{n}.{name}"))).collect::<Result<Vec<_>>>()?,
                    0,
                )
            };
            layers.push(Layer {
                attention_norm: joined(&["input_layernorm"])?,
                qkv: Linear::new(joined(&["self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"])?)?,
                out: Linear::new(joined(&["self_attn.o_proj"])?)?,
                mlp_norm: joined(&["post_attention_layernorm"])?,
                gate_and_up: Linear::new(joined(&["mlp.gate_proj", "mlp.up_proj"])?)?,
                down: Linear::new(joined(&["mlp.down_proj"])?)?,
            });
        }
        let embeddings = take("model.embed_tokens")?;
        let heads = config.num_attention_heads.max(1);
        let (head_dim, context) =
            (config.head_dim.unwrap_or(config.hidden_size / heads), config.max_position_embeddings.min(MAX_CONTEXT));
        let theta = config
            .rope_theta
            .or(config.rope_parameters["rope_theta"].as_f64().map(|theta| theta as f32))
            .unwrap_or(10_000.0);
        let speeds: Vec<_> = (0..head_dim).step_by(2).map(|at| theta.powf(-(at as f32) / head_dim as f32)).collect();
        let positions = Tensor::arange(0f32, context as f32, &Device::Cpu)?;
        let angles = positions.unsqueeze(1)?.broadcast_mul(&Tensor::new(speeds, &Device::Cpu)?.unsqueeze(0)?)?;
        Ok(Self {
            head: Linear::new(if tied { embeddings.clone() } else { take("lm_head")? })?,
            norm: take("model.norm")?,
            cos: angles.cos()?,
            sin: angles.sin()?,
            kv_heads: config.num_key_value_heads.unwrap_or(heads).max(1),
            epsilon: config.rms_norm_eps,
            embeddings,
            layers,
            heads,
            head_dim,
            context,
        })
    }

    /// Reads `tokens` after those in the cache, and gives the scores of the next one.
    pub fn forward(&self, tokens: &[u32], cache: &mut Cache) -> Result<Vec<f32>> {
        let (start, count) = (cache.tokens.len(), tokens.len());
        self.make_room(cache, start + count)?;
        let hidden = |row: usize| {
            (0..start + count).map(move |column| if column > start + row { f32::NEG_INFINITY } else { 0.0 })
        };
        let mask = Tensor::from_iter((0..count).flat_map(hidden), &Device::Cpu)?.reshape((count, start + count))?;
        let mut x = self.embeddings.embedding(&Tensor::new(tokens, &Device::Cpu)?)?;
        for (layer, kept) in self.layers.iter().zip(&cache.layers) {
            let qkv = layer.qkv.forward(&rms_norm(&x, &layer.attention_norm, self.epsilon)?)?;
            x = (x + layer.out.forward(&self.attend(&qkv, kept, start, &mask)?)?)?;
            let halves =
                layer.gate_and_up.forward(&rms_norm(&x, &layer.mlp_norm, self.epsilon)?)?.chunk(2, D::Minus1)?;
            x = (x + layer.down.forward(&(halves[0].silu()? * &halves[1])?)?)?;
        }
        cache.tokens.extend_from_slice(tokens);
        self.head.forward(&rms_norm(&x.narrow(0, count - 1, 1)?, &self.norm, self.epsilon)?)?.squeeze(0)?.to_vec1()
    }

    fn attend(&self, qkv: &Tensor, [keys, values]: &[Tensor; 2], start: usize, mask: &Tensor) -> Result<Tensor> {
        let (count, seen) = mask.dims2()?;
        let by_head = qkv.reshape((count, (), self.head_dim))?.transpose(0, 1)?;
        let (cos, sin) = (self.cos.narrow(0, start, count)?, self.sin.narrow(0, start, count)?);
        let rotated = rope(&by_head.narrow(0, 0, self.heads + self.kv_heads)?.unsqueeze(0)?.contiguous()?, &cos, &sin)?
            .squeeze(0)?;
        keys.slice_set(&rotated.narrow(0, self.heads, self.kv_heads)?.contiguous()?, 1, start)?;
        values.slice_set(&by_head.narrow(0, self.heads + self.kv_heads, self.kv_heads)?.contiguous()?, 1, start)?;
        // The query heads that share a key head are stacked, so that keys and values are never copied.
        let queries = (rotated.narrow(0, 0, self.heads)?.reshape((self.kv_heads, (), self.head_dim))?
            / (self.head_dim as f64).sqrt())?;
        let mut scores = queries.matmul(&keys.narrow(1, 0, seen)?.t()?)?;
        if count > 1 {
            scores =
                scores.reshape((self.heads, count, seen))?.broadcast_add(mask)?.reshape((self.kv_heads, (), seen))?;
        }
        let mixed = softmax_last_dim(&scores)?.matmul(&values.narrow(1, 0, seen)?)?;
        mixed.reshape((self.heads, count, self.head_dim))?.transpose(0, 1)?.reshape((count, ()))
    }

    fn make_room(&self, cache: &mut Cache, needed: usize) -> Result<()> {
        let room = cache.layers.first().map_or(Ok(0), |[keys, _]| keys.dim(1))?;
        if room >= needed {
            return Ok(());
        }
        let more = needed.max(1024).next_power_of_two() - room;
        let grow = |at: usize, half: usize| match cache.layers.get(at) {
            Some(kept) => kept[half].pad_with_zeros(1, 0, more),
            None => Tensor::zeros((self.kv_heads, more, self.head_dim), DType::F32, &Device::Cpu),
        };
        cache.layers = (0..self.layers.len()).map(|at| Ok([grow(at, 0)?, grow(at, 1)?])).collect::<Result<_>>()?;
        Ok(())
    }
}
