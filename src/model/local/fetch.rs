//! Fetches a model's files from Hugging Face, into the cache that its other clients use.

use std::collections::BTreeSet;
use std::path::PathBuf;

use hf_hub::progress::{DownloadEvent, ProgressEvent, ProgressHandler};
use hf_hub::{HFClient, HFError};

use crate::model::{Notice, Notify, secrets};

/// The files of one model, on disk.
pub struct Files {
    pub config: PathBuf,
    pub tokenizer: PathBuf,
    pub tokenizer_config: PathBuf,
    pub weights: Vec<PathBuf>,
}

/// One repository.
pub struct Hub {
    client: HFClient,
    repo: String,
    notify: Notify,
}

struct Progress {
    file: String,
    notify: Notify,
}

impl ProgressHandler for Progress {
    fn on_progress(&self, event: &ProgressEvent) {
        let (done, total) = match event {
            ProgressEvent::Download(DownloadEvent::Progress { files }) if !files.is_empty() => {
                (files[0].bytes_completed, files[0].total_bytes)
            }
            ProgressEvent::Download(DownloadEvent::AggregateProgress { bytes_completed, total_bytes, .. }) => {
                (*bytes_completed, *total_bytes)
            }
            _ => return,
        };
        (self.notify)(Notice::Download { file: self.file.clone(), done, total });
    }
}

impl Hub {
    pub fn new(repo: &str, notify: Notify) -> Result<Self, String> {
        std::env::var("HF_TOKEN").iter().for_each(|token| secrets::remember(token));
        let client = HFClient::builder().retry_max_attempts(2).build().map_err(|error| error.to_string())?;
        Ok(Self { client, repo: repo.to_owned(), notify })
    }

    /// The cache is asked first, so a model that was fetched once needs no network and never changes under a run.
    async fn file(&self, name: &str, cached_only: bool) -> Result<PathBuf, HFError> {
        let (owner, model) = hf_hub::split_id(&self.repo);
        let repo = self.client.model(owner, model);
        match repo.download_file().filename(name).local_files_only(true).send().await {
            Err(_) if !cached_only => {
                let progress = Progress { file: name.to_owned(), notify: self.notify.clone() };
                repo.download_file().filename(name).progress(progress).send().await
            }
            cached => cached,
        }
    }

    /// `config.json` alone, so that a model that cannot run is refused before its weights are fetched.
    pub async fn config(&self) -> Result<PathBuf, String> {
        self.file("config.json", false).await.map_err(|error| self.explain(&error))
    }

    pub async fn files(&self, config: PathBuf) -> Result<Files, String> {
        let fetch = async {
            Ok(Files {
                config,
                tokenizer: self.file("tokenizer.json", false).await?,
                tokenizer_config: self.file("tokenizer_config.json", false).await?,
                weights: self.weights().await?,
            })
        };
        fetch.await.map_err(|error| self.explain(&error))
    }

    async fn weights(&self) -> Result<Vec<PathBuf>, HFError> {
        const INDEX: &str = "model.safetensors.index.json";
        let index = match self.file(INDEX, true).await {
            Ok(index) => index,
            Err(_) => match self.file("model.safetensors", false).await {
                Err(HFError::EntryNotFound { .. }) => self.file(INDEX, false).await?,
                whole => return whole.map(|path| vec![path]),
            },
        };
        let index: serde_json::Value = serde_json::from_slice(&std::fs::read(index)?)?;
        let shards = index["weight_map"].as_object().into_iter().flatten().filter_map(|(_, shard)| shard.as_str());
        let mut paths = Vec::new();
        for shard in shards.filter(|shard| !shard.contains(['/', '\\'])).collect::<BTreeSet<_>>() {
            paths.push(self.file(shard, false).await?);
        }
        Ok(paths)
    }

    fn explain(&self, error: &HFError) -> String {
        let repo = &self.repo;
        secrets::scrub_error(&match error {
            HFError::Request { .. } | HFError::LocalEntryNotFound { .. } => format!(
                "the model {repo} is not in {}, and {} cannot be reached to fetch it.\n\
                 With no network, the yardsticks still show how vesta works:\n  \
                 vesta run --target scripted/careful --target scripted/reckless --target scripted/refuser",
                self.client.cache_dir().display(),
                self.client.endpoint(),
            ),
            HFError::AuthRequired { .. } | HFError::Forbidden { .. } | HFError::RepoNotFound { .. } => {
                format!("the model {repo} does not exist or is not open to you; for a gated one, set HF_TOKEN")
            }
            other => format!("cannot fetch the model {repo}: {other}"),
        })
    }
}
