//! A layer as a level keeps it. Most of a layer is empty or filled, and a server holds dozens of
//! levels.

use super::{Layer, Slot};

const BLOCK_LEN: usize = 16;
const EMPTY_BLOCK: [Slot; BLOCK_LEN] = [Slot::EMPTY; BLOCK_LEN];

/// A layer's cells in blocks. The empty block, and one that repeats, is stored once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PackedLayer {
    pub(crate) foreground: bool,
    len: usize,
    /// For each stretch of cells, its place in `blocks`.
    indices: Box<[u32]>,
    blocks: Box<[[Slot; BLOCK_LEN]]>,
}

impl PackedLayer {
    pub(crate) fn pack_all(layers: &[Layer]) -> Vec<PackedLayer> {
        layers.iter().map(PackedLayer::pack).collect()
    }

    fn pack(layer: &Layer) -> PackedLayer {
        let mut blocks = vec![EMPTY_BLOCK];
        let indices = layer.cells.chunks(BLOCK_LEN).map(|cells| {
            let mut block = EMPTY_BLOCK;
            block[..cells.len()].copy_from_slice(cells);
            if block == EMPTY_BLOCK {
                return 0;
            } else if blocks.last() != Some(&block) {
                blocks.push(block);
            }
            blocks.len() as u32 - 1
        });
        let (indices, len) = (indices.collect(), layer.cells.len());
        PackedLayer { foreground: layer.foreground, len, indices, blocks: blocks.into() }
    }

    pub(crate) fn unpack(&self) -> Layer {
        Layer { foreground: self.foreground, cells: self.slots().collect() }
    }

    /// `index` counts the cells row by row.
    pub(crate) fn at(&self, index: usize) -> Slot {
        self.blocks[self.indices[index / BLOCK_LEN] as usize][index % BLOCK_LEN]
    }

    pub(crate) fn slots(&self) -> impl Iterator<Item = Slot> {
        self.indices.iter().flat_map(|&index| self.blocks[index as usize]).take(self.len)
    }
}
