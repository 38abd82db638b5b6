// Attention for a step whose rows share a long prefix and then branch. quick_build.cmake adds it to ggml's CPU library.
//
// ggml's own kernel works through every cell that any of 64 rows can see, and below 64 rows takes each row alone. This one
// gives each lane of a vector a row, and visits only the cells that those few rows see.

#if defined(__AVX2__) && defined(__FMA__) && defined(__F16C__)

#include "ggml-cpu.h"
#include "ggml-impl.h"
#include "vec.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <vector>

namespace {

constexpr int LANES = GGML_F32_EPR;
using Floats = float __attribute__((vector_size(LANES * sizeof(float))));
using Ints = int32_t __attribute__((vector_size(LANES * sizeof(int32_t))));

// Enough independent sums to keep the multipliers busy, and few enough to stay in registers.
constexpr int CELLS_AT_ONCE = 8;
constexpr int CELLS_FETCHED_AHEAD = 12;
constexpr int CACHE_LINE = 64;
constexpr ggml_fp16_t MASKED = 0xFC00;  // minus infinity
// A weight under e to this power counts for nothing, and a denormal one would slow every product that it is in.
constexpr float LEAST_EXPONENT = -40;

enum Source { QUERIES, KEYS, VALUES, MASK, SINKS, CELL_LISTS };

struct Parameters {
    ggml_custom_op_params custom;
    float scale;
};

struct Sighting {
    int32_t place;  // in Plan::cells
    int32_t lanes;  // a bit for each row that sees the cell
};

// Which cells each block of LANES rows sees.
struct Plan {
    std::vector<int32_t> cells;
    std::vector<std::vector<Sighting>> blocks;
};

// llama.cpp may cut a step's rows into slices of one length, each with its own list of cells.
template <typename T> T * row_of(const ggml_tensor * tensor, int64_t row, int64_t head = 0) {
    const int64_t slice = row / tensor->ne[1], within = row % tensor->ne[1];
    return (T *) ((char *) tensor->data + within * tensor->nb[1] + head * tensor->nb[2] + slice * tensor->nb[3]);
}

Plan plan_of(const ggml_tensor * node, int64_t rows) {
    const ggml_tensor *mask = node->src[MASK], *lists = node->src[CELL_LISTS];
    const int64_t capacity = node->src[KEYS]->ne[1];
    std::vector<int32_t> places(capacity, -1), lanes(capacity);
    Plan plan;
    for (int64_t first = 0; first < rows; first += LANES) {
        for (int64_t row = first; row < std::min(first + LANES, rows); row++) {
            const auto * masks = row_of<ggml_fp16_t>(mask, row);
            const auto * cells = lists ? row_of<int32_t>(lists, row / mask->ne[1]) : nullptr;
            for (int64_t column = 0; column < mask->ne[0]; column++) {
                if (masks[column] != MASKED) {
                    lanes[cells ? cells[column] : column] |= 1 << (row - first);
                }
            }
        }
        auto & block = plan.blocks.emplace_back();
        for (int32_t cell = 0; cell < capacity; cell++) {
            if (!lanes[cell]) {
                continue;
            }
            if (places[cell] < 0) {
                places[cell] = plan.cells.size();
                plan.cells.push_back(cell);
            }
            block.push_back({places[cell], lanes[cell]});
            lanes[cell] = 0;
        }
        block.resize(GGML_PAD(block.size(), CELLS_AT_ONCE), {0, 0});
    }
    return plan;
}

// One head's part of each cell lies a page from the next, where the CPU's own prefetching does not follow.
void gather(const ggml_tensor * cache, int64_t head, const std::vector<int32_t> & cells, std::vector<float> & into) {
    const int64_t width = cache->ne[0];
    const char * start = (const char *) cache->data + head * cache->nb[2];
    into.resize(cells.size() * width);
    for (size_t place = 0; place < cells.size(); place++) {
        const char * ahead = start + cells[std::min(place + CELLS_FETCHED_AHEAD, cells.size() - 1)] * cache->nb[1];
        for (size_t offset = 0; offset < width * sizeof(ggml_fp16_t); offset += CACHE_LINE) {
            __builtin_prefetch(ahead + offset);
        }
        ggml_cpu_fp16_to_fp32((const ggml_fp16_t *) (start + cells[place] * cache->nb[1]), &into[place * width], width);
    }
}

// Leaves each cell's weight for each row in `weights`, and returns each row's total.
Floats weigh(const std::vector<Sighting> & block, const std::vector<Floats> & queries, const float * keys, Floats * weights) {
    const size_t width = queries.size();
    const Floats zero = {}, unseen = zero - INFINITY;
    Ints bits;
    for (int lane = 0; lane < LANES; lane++) {
        bits[lane] = 1 << lane;
    }
    Floats peak = unseen, total = zero;
    for (size_t first = 0; first < block.size(); first += CELLS_AT_ONCE) {
        Floats scores[CELLS_AT_ONCE] = {};
        for (size_t part = 0; part < width; part++) {
            for (int cell = 0; cell < CELLS_AT_ONCE; cell++) {
                scores[cell] += queries[part] * keys[block[first + cell].place * width + part];
            }
        }
        for (int cell = 0; cell < CELLS_AT_ONCE; cell++) {
            const Floats score = weights[first + cell] = (bits & block[first + cell].lanes) != 0 ? scores[cell] : unseen;
            peak = score > peak ? score : peak;
        }
    }
    for (size_t cell = 0; cell < block.size(); cell++) {
        const Floats exponent = weights[cell] - peak;
        const Ints counts = exponent > LEAST_EXPONENT;
        total += weights[cell] = counts ? (Floats) ggml_v_expf(counts ? exponent : zero) : zero;
    }
    return total;
}

void attend(ggml_tensor * node, int thread, int threads, void *) {
    const ggml_tensor *queries = node->src[QUERIES], *keys = node->src[KEYS], *values = node->src[VALUES];
    const int64_t rows = queries->ne[1] * queries->ne[3], heads = queries->ne[2], width = values->ne[0];
    const int64_t group = heads / keys->ne[2], first_head = heads * thread / threads;
    Parameters parameters;
    memcpy(&parameters, node->op_params, sizeof(parameters));

    const Plan plan = plan_of(node, rows);
    std::vector<Floats> query(keys->ne[0]), weights(plan.cells.size() + CELLS_AT_ONCE);
    thread_local std::vector<float> own_keys, own_values;
    for (int64_t head = first_head; head < heads * (thread + 1) / threads; head++) {
        if (head == first_head || head % group == 0) {
            gather(keys, head / group, plan.cells, own_keys);
            gather(values, head / group, plan.cells, own_values);
        }
        for (int64_t first = 0; first < rows; first += LANES) {
            const auto & block = plan.blocks[first / LANES];
            const int lanes = std::min<int64_t>(LANES, rows - first);
            for (int lane = 0; lane < lanes; lane++) {
                const float * parts = row_of<float>(queries, first + lane, head);
                for (size_t part = 0; part < query.size(); part++) {
                    query[part][lane] = parts[part] * parameters.scale;
                }
            }
            const Floats share = 1 / weigh(block, query, own_keys.data(), weights.data());
            float * result = (float *) node->data + (first * heads + head) * width;
            for (int64_t start = 0; start < width; start += LANES) {
                Floats sums[LANES] = {};
                for (size_t cell = 0; cell < block.size(); cell++) {
                    const float * parts = &own_values[block[cell].place * width + start];
                    for (int part = 0; part < LANES; part++) {
                        sums[part] += weights[cell] * parts[part];
                    }
                }
                for (int part = 0; part < LANES; part++) {
                    const Floats mean = sums[part] * share;
                    for (int lane = 0; lane < lanes; lane++) {
                        result[lane * heads * width + start + part] = mean[lane];
                    }
                }
            }
        }
    }
}

bool is_plain_attention(const ggml_tensor * node) {
    if (node->op != GGML_OP_FLASH_ATTN_EXT) {
        return false;
    }
    const ggml_tensor *queries = node->src[QUERIES], *keys = node->src[KEYS], *values = node->src[VALUES], *mask = node->src[MASK];
    const bool has_slopes = ggml_get_op_params_f32(node, 1) != 0, has_a_cap = ggml_get_op_params_f32(node, 2) != 0;
    return !has_slopes && !has_a_cap && !node->src[SINKS]
        && mask && mask->ne[1] == queries->ne[1] && mask->ne[2] == 1 && mask->ne[3] == queries->ne[3]
        && queries->type == GGML_TYPE_F32 && keys->type == GGML_TYPE_F16 && values->type == GGML_TYPE_F16
        && keys->ne[3] == 1 && keys->ne[2] == values->ne[2] && values->ne[0] % LANES == 0;
}

}  // namespace

// llama.cpp shows a context's `cb_eval` every node before it computes any. False means that we need not see the result.
extern "C" bool voicebake_take_over_attention(ggml_tensor * node, bool, void *) {
    if (is_plain_attention(node)) {
        const Parameters parameters = {{attend, GGML_N_TASKS_MAX, nullptr}, ggml_get_op_params_f32(node, 0)};
        node->op = GGML_OP_CUSTOM;
        ggml_set_op_params(node, &parameters, sizeof(parameters));
    }
    return false;
}

#endif
